/** Stands in for yargs's string-width, whose emoji tables cost every command 60 ms. Our help is in ASCII. */
export default function stringWidth(text: string): number {
  return text.length;
}
