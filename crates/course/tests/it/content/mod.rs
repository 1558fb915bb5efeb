mod checker;
mod claims;
