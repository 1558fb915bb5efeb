mod homework;
