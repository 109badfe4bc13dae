/** Metres in each unit, and its spellings in lower case without accents or full stops. */
const UNITS: readonly (readonly [number, string])[] = [
  [1, "m mt mts mtr mtrs meter meters metre metres metro metros metri metr metry metrow metru metria metern"],
  [1, "м метр метра метров метри метрів 米 公尺 メートル 미터"],
  [0.3048, "' ′ ’ ft fts foot feet fuß fuss pied pieds pi pie pies pe pes piede piedi voet fot fod stopa stopy stop"],
  [0.3048, "фт фут фута футы футов 尺 英尺 呎 フィート 피트"],
  [0.9144, "yd yds yard yards yarda yardas jarda jardas iarda iarde jard jardy ярд ярда ярдов 码 ヤード 야드"],
  [1000, "km kms kilometer kilometers kilometre kilometres kilometro kilometros quilometro quilometros"],
  [1000, "chilometro chilometri kilometr kilometry км километр километров 公里 千米 キロメートル 킬로미터"],
  [1609.344, "mi mile miles meile meilen milla millas milha milhas miglio miglia mijl миля мили миль 英里 マイル 마일"],
];

function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}.]/gu, "")
    .toLowerCase()
    .trim();
}

const METRES = new Map(UNITS.flatMap(([metres, names]) => names.split(" ").map((name) => [plain(name), metres])));

/** A scene's units are free text. Undefined for any that are not a known length, such as "squares". */
export function metresPerUnit(units: string): number | undefined {
  return METRES.get(plain(units));
}
