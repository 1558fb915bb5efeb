mod encodings;
mod properties;
mod reading;
