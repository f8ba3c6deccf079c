import { defineCourse } from "mazegrade";
import countCharacters from "./countCharacters.ts";
import encrypt from "./encrypt.ts";
import generateSequence from "./generateSequence.ts";
import verifyPassword from "./verifyPassword.ts";
import verifyPasswordLab from "./verifyPasswordLab.ts";

export default defineCourse({
  title: "Research lab",
  tasks: [verifyPassword, verifyPasswordLab, encrypt, generateSequence, countCharacters],
});
