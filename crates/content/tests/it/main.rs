mod arrival;
mod claims;
