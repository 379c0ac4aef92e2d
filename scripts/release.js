/** Drafts the tag's release from the files in out/. JOBS is the workflow's `needs`, as JSON. */
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { run } from "./lib/run.js";

const { JOBS = "{}", GITHUB_REF_NAME: tag = "" } = process.env;
/** @type {Record<string, { result: string }>} */
const jobs = JSON.parse(JOBS);
const missing = Object.keys(jobs).filter((platform) => jobs[platform]?.result !== "success");

const news = `These builds failed, and are missing from this release: ${missing.join(", ")}.`;
if (missing.length > 0) console.log(`::warning::${news}`);
const notes = missing.length > 0 ? ["--notes", news] : [];
const files = readdirSync("out").map((name) => resolve("out", name));
run("gh", ["release", "create", tag, "--draft", "--generate-notes", ...notes, ...files]);
