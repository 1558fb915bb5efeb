mod steps;
mod syllabus;
