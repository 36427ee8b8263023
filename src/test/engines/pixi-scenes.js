// Draws each scene's captions over its scenery with PixiJS's Assets and BitmapText.
let renderer;

async function start(width, height) {
  renderer = await PIXI.autoDetectRenderer({ width, height, preference: "webgl", preserveDrawingBuffer: true });
}

async function draw({ width, height, scenery, captions }) {
  renderer.resize(width, height);
  const resource = new Uint8Array(await (await fetch(scenery)).arrayBuffer());
  const source = new PIXI.BufferImageSource({ resource, width, height, format: "rgba8unorm" });
  show(new PIXI.Sprite(new PIXI.Texture({ source })));
  source.destroy();
  for (const caption of captions) {
    const text = await textOf(caption);
    if (caption.layer === "none") {
      show(text);
    } else {
      // A layer holds premultiplied colour. Called straight, it is multiplied by alpha again.
      const layer = PIXI.RenderTexture.create({ width, height, alphaMode: "no-premultiply-alpha" });
      show(text, layer);
      show(new PIXI.Sprite(layer));
      layer.destroy(true);
    }
    await PIXI.Assets.unload(caption.descriptor);
  }
  return renderer.gl;
}

async function textOf({ descriptor, text, x, y, size, scaleX, scaleY, filter, color, opacity, kerned, letterSpacing, snapped }) {
  const font = await PIXI.Assets.load(descriptor);
  for (const { texture } of font.pages) {
    texture.source.autoGenerateMipmaps = filter === "mipmap";
    texture.source.scaleMode = filter === "nearest" ? "nearest" : "linear";
  }
  if (!kerned) Object.values(font.chars).forEach((glyph) => (glyph.kerning = {}));
  const style = { fontFamily: descriptor, fontSize: size, fill: `#${color}`, letterSpacing };
  return new PIXI.BitmapText({ text, x, y, scale: { x: scaleX, y: scaleY }, alpha: opacity, roundPixels: snapped, style });
}

function show(child, target) {
  const container = new PIXI.Container({ children: [child] });
  renderer.render({ container, target, clear: false });
  container.destroy({ children: true });
}
