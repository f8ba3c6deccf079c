// The large parts of the page are stored in it compressed, and are unpacked only when they are needed.

const unpacked = new Map<string, Promise<string>>();

/** The address of one of the scripts that `dist` has put at the end of the page. */
export function scriptAddress(name: string): Promise<string> {
  if (!unpacked.has(name)) unpacked.set(name, unpack(name));
  return unpacked.get(name) as Promise<string>;
}

async function unpack(name: string): Promise<string> {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const packed = document.getElementById(`script-${name}`)?.textContent;
  if (!packed) throw new Error("A part of this page is missing. Download the file again.");
  const { body } = await fetch(`data:application/gzip;base64,${packed}`);
  const script = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
