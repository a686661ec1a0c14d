import { parseArgs } from "node:util";
import { benchApp } from "./app.ts";
import { benchKinds } from "./kinds.ts";
import { benchExplaining, benchNative } from "./native.ts";
import { benchScale } from "./scale.ts";
import { benchServed } from "./served.ts";
import { benchVariants } from "./variants.ts";
import { benchWasm } from "./wasm.ts";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { peer: { type: "string" } } });
const [folder, ...parts] = positionals;
const wants = (part: string): boolean => parts.length === 0 || parts.includes(part);

if (wants("native")) await benchNative(folder);
if (wants("scale")) await benchScale(folder);
if (wants("explain")) await benchExplaining(folder);
if (wants("kinds")) await benchKinds();
if (wants("variants")) await benchVariants(folder, values.peer);
if (wants("wasm")) await benchWasm(folder);
if (wants("app")) await benchApp();
if (wants("served")) await benchServed();
