import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

interface Word {
  text: string;
  x: number;
  y: number;
}

/** A PDF as poppler and qpdf see it. */
export class Pdf {
  private readonly path: string = test.info().outputPath(`${crypto.randomUUID()}.pdf`);

  constructor(readonly bytes: Buffer) {
    writeFileSync(this.path, bytes);
    execFileSync("qpdf", ["--check", this.path]);
  }

  private run(program: string, ...flags: string[]): Buffer {
    return execFileSync(program, [...flags, this.path, ...(program === "pdftotext" ? ["-"] : [])], {
      maxBuffer: 1 << 28,
    });
  }

  info(): string {
    return this.run("pdfinfo").toString() + this.run("pdffonts").toString() + this.run("pdfimages", "-list").toString();
  }

  pages(): string[] {
    return this.run("pdftotext", "-layout").toString().split("\f").slice(0, -1);
  }

  /** Each word of a page with its centre, in points. */
  words(page: number): Word[] {
    const boxes = this.run("pdftotext", "-bbox", "-f", `${page}`, "-l", `${page}`).toString();
    return [...boxes.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map((match) => ({
      text: match[5],
      x: (Number(match[1]) + Number(match[3])) / 2,
      y: (Number(match[2]) + Number(match[4])) / 2,
    }));
  }

  image(page: number, dotsPerInch: number): PNG {
    return PNG.sync.read(this.run("pdftoppm", "-png", "-r", `${dotsPerInch}`, "-f", `${page}`, "-l", `${page}`));
  }

  qrCode(page: number): string | undefined {
    const { data, width, height } = this.image(page, 200);
    return jsQR.default(new Uint8ClampedArray(data), width, height)?.data;
  }

  /** The grids of a page in reading order, read from where their frames and digits are drawn. */
  grids(page: number): string[] {
    const words = this.words(page).filter((word) => /^[1-9]$/.test(word.text));
    return frames(this.image(page, 144)).map(([left, top, side]) => {
      const cells = Array<string>(81).fill("0");
      for (const { text, x, y } of words) {
        const [column, row] = [(x * 2 - left) / side, (y * 2 - top) / side].map((share) => Math.floor(share * 9));
        if (column >= 0 && column < 9 && row >= 0 && row < 9) cells[row * 9 + column] = text;
      }
      return cells.join("");
    });
  }
}

/** The dark, whole squares in an image, outermost only: left, top and side. */
function frames({ data, width, height }: PNG): number[][] {
  const isDark = (x: number, y: number): boolean => x < width && y < height && data[(y * width + x) * 4] < 128;
  const found: number[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isDark(x, y) || found.some(([left, top, side]) => x > left - 3 && x < left + side + 3 && y < top + side + 3))
        continue;
      let [across, down] = [0, 0];
      while (isDark(x + across, y)) across++;
      while (isDark(x, y + down)) down++;
      if (across > 80 && Math.abs(across - down) < 3) found.push([x, y, across]);
    }
  }
  return found;
}
