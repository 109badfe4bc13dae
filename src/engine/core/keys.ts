/** The key for a name as people write it: "Sense Motive", "sense-motive" and "senseMotive" all give `senseMotive`. */
export function keyFromName(name: string): string {
  const plain = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC");
  // A key is its own key, even one like `planBX` whose capitals would read as a single word.
  if (/^(?!\p{Lu})[\p{L}\p{M}\p{N}]+$/u.test(plain)) return plain;
  const words = plain
    .replace(/(\p{Ll}|\p{N})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? []).map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
}

/** For a key whose name is not known: `ancientHistory` gives "Ancient History". What is no key stays as it is. */
export function nameFromKey(key: string): string {
  if (/[^\p{L}\p{M}\p{N}_:-]/u.test(key)) return key;
  return key.replace(/(?<=.)\p{Lu}/gu, " $&").replace(/^./u, (first) => first.toUpperCase());
}

/** `knowledge` and "Science" give `knowledge:science`; with no subskill it is the skill's own key. */
export function subskillKey(key: string, subskill = ""): string {
  const slug = keyFromName(subskill);
  return slug ? `${key}:${slug}` : key;
}

export function splitKey(fullKey: string): { key: string; subskill: string } {
  const [key = "", subskill = ""] = fullKey.split(":");
  return { key, subskill };
}
