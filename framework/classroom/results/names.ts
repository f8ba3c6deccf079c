// What a results folder holds.
export const GRADES = "grades.csv";
export const INDEX = "index.html";
export const STUDENTS = "students";
export const SIMILAR = "similar.csv";
export const FEEDBACK_ZIP = "feedback.zip";

/** These two are the teacher's own. */
export const MARKS = "marks.csv";
export const COMMENTS = "comments.json";

export const STORE = ".mazegrade";

export const ALL_NAMES = [GRADES, INDEX, STUDENTS, SIMILAR, FEEDBACK_ZIP, MARKS, COMMENTS, STORE];
