// Has the page's game draw each line of the list. RealEngine describes the list, and the files that answer it.
const say = (text) => fetch("print", { method: "POST", body: `${text.replaceAll("\n", " ")}\n` });

function labelOf([answer, descriptor, image, x, y, size, , gray, text, zoom]) {
  const place = { x: Number(x), y: Number(y), size: Number(size), zoom: Number(zoom) };
  return { answer, descriptor, image, ...place, tint: gray * 0xffffff, text: text.replaceAll("\\n", "\n") };
}

async function frameOf(cells) {
  try {
    const gl = await draw(cells.length === 2 ? JSON.parse(cells[1]) : labelOf(cells));
    const frame = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    return frame;
  } catch (error) {
    await say(`${cells[1]}: ${error}`);
    return "";
  }
}

async function drawEach() {
  await start(640, 160, 0x6080a0);
  const list = await (await fetch("labels.tsv")).text();
  for (const line of list.split("\n").filter(Boolean)) {
    const cells = line.split("\t");
    await fetch(cells[0], { method: "PUT", body: new Blob([await frameOf(cells)]) });
  }
}

drawEach()
  .catch((error) => say(String(error)))
  .finally(() => fetch("exit"));
