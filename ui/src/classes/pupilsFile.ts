/** An assignment as one file, or as a package for an LMS. Neither has anything of the teacher's in it. */
import { gzipSync, strToU8, zipSync } from "fflate";
import { type Brief, fetchAndKeep, packed, readBase64 } from "../host";
import { block, TEMPLATE } from "../host/packing";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { isBlocks } from "../workshop/judging";
import { lacksPython, PYTHON_FILES } from "../workshop/python/files";

const BLANK = '<meta name="assignment" content="">';

/** For HTML and XML alike. */
const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

async function template(): Promise<string> {
  const page = await (packed?.template() ??
    fetch(TEMPLATE, { cache: "no-cache" }).then((file) => file.text()));
  if (!page.includes(BLANK)) throw new Error(TEMPLATE);
  return page;
}

async function python(): Promise<string[]> {
  const files = await fetchAndKeep(PYTHON_FILES, () => {});
  const pack = async (file: Blob, at: number): Promise<string> => {
    const bytes = gzipSync(new Uint8Array(await file.arrayBuffer()));
    return block(PYTHON_FILES[at]?.url ?? "", await readBase64(new Blob([bytes])));
  };
  return Promise.all(files.map(pack));
}

export async function pupilsFile({ link, exercises }: Brief, isForLms = false): Promise<Blob> {
  const needsPython = !exercises.every(isBlocks);
  if (needsPython && lacksPython()) throw t("ways-no-python");
  const about = `<meta name="assignment" content="${escaped(link)}"${isForLms ? " data-lms" : ""}>`;
  const [page, more] = await Promise.all([template(), needsPython ? python() : []]).catch(() => {
    throw t("ways-offline");
  });
  return new Blob([page.replace(BLANK, () => about), ...more]);
}

/** SCORM 1.2 */
export async function lmsPackage(brief: Brief): Promise<Blob> {
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hanoi-${brief.id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(assignmentName(brief))}</title>
      <item identifier="assignment" identifierref="page"><title>${escaped(assignmentName(brief))}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
`;
  const page = new Uint8Array(await (await pupilsFile(brief, true)).arrayBuffer());
  return new Blob([
    zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": page }, { level: 1 }),
  ]);
}
