/** Draws the board on show as a picture, in whichever set it is. */
import type { Color, Scene } from "../go/protocol";
import { labelsOf, size, spotOf } from "./geometry";
import { colors } from "./scene";

/** In the board's units, which are the picture's pixels. */
const [margin, footer] = [40, 90];

const paintProperties = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
];

export async function pictureOf(board: Element, scene: Scene, caption: string): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size + 2 * margin,
    height: size + 2 * margin + footer,
  });
  const [context, surface] = [canvas.getContext("2d"), board.querySelector(".surface")];
  if (!context || !surface) throw new Error("there is nothing to draw with");
  const theme = getComputedStyle(board);
  context.fillStyle = "#f8f2e6";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(margin, margin);
  context.drawImage(await imageOf(surface), 0, 0, size, size);

  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  context.font = `600 29px ${theme.getPropertyValue("--serif")}`;
  context.fillStyle = theme.getPropertyValue("--inlay");
  for (const { text, x, y } of labelsOf(scene.variant)) context.fillText(text, x, y);
  context.font = `600 40px ${theme.getPropertyValue("--serif")}`;
  context.fillStyle = "#33261a";
  context.fillText(caption, size / 2, size + (margin + footer) / 2, size);
  for (const color of colors) drawStones(context, board, scene, color);

  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!blob) throw new Error("the picture is empty");
  return blob;
}

/** An image has no style sheets, so each shape gets its computed colours as attributes. */
async function imageOf(drawing: Element): Promise<HTMLImageElement> {
  const copy = drawing.cloneNode(true) as Element;
  const shapes = drawing.querySelectorAll("*");
  for (const [i, shape] of [...copy.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(shapes[i] ?? shape);
    for (const name of paintProperties)
      if (!shape.hasAttribute(name)) shape.setAttribute(name, style.getPropertyValue(name));
  }
  for (const name of ["width", "height"]) copy.setAttribute(name, String(size));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

function drawStones(
  context: CanvasRenderingContext2D,
  board: Element,
  scene: Scene,
  color: Color,
): void {
  const sample = board.querySelector<HTMLElement>(`.point > .stone.${color}`);
  if (!sample) return;
  const style = getComputedStyle(sample);
  const paint = (name: string) => style.getPropertyValue(`--${name}`);
  const r = (size / 2) * (Number.parseFloat(style.fontSize) / board.clientWidth);
  const rim = 2 * r * Number(paint("rim-width") || 0.014);
  for (const point of scene[color].board) {
    const { x, y } = spotOf(scene.variant, point);
    const glint = [x - r / 4, y - r / 3] as const;
    const dome = context.createRadialGradient(...glint, 0, ...glint, 1.4 * r);
    dome.addColorStop(0, paint("top"));
    dome.addColorStop(0.55, paint("body"));
    dome.addColorStop(1, paint("side"));
    context.beginPath();
    context.arc(x, y, r - rim / 2, 0, 2 * Math.PI);
    context.save();
    if (!paint("rim-width"))
      Object.assign(context, {
        shadowColor: "#0008",
        shadowBlur: r / 4,
        shadowOffsetX: r / 10,
        shadowOffsetY: r / 6,
      });
    context.fillStyle = dome;
    context.fill();
    context.restore();
    Object.assign(context, { strokeStyle: paint("rim"), lineWidth: rim }).stroke();
  }
}
