// For a course with no scene.txt. It is apart from index.ts, so that a student's build holds no maze generator.
export { generateSceneText, MOST_DOORS } from "./maze/world/generate-scene.ts";
