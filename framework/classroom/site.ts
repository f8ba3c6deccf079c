export type Site = "Canvas" | "Moodle" | "Blackboard" | "Brightspace";
