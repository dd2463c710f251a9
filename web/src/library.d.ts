declare module "virtual:library" {
  const gzipInBase64: string;
  export default gzipInBase64;
}
