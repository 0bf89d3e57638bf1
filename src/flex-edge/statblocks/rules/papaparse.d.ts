// The published typings would bring Node's globals into the rules.
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: "\n"; fastMode?: boolean },
    ): { data: string[][]; errors: { code: string }[] };
  };
  export default Papa;
}
