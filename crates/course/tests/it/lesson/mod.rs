mod sentences;
mod status;
mod steps;
mod syllabus;
