mod homework;
mod own;
