/** A file as the API takes it. */
export async function upload(file: File): Promise<{ name: string; data: string }> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.addEventListener('load', resolve);
    reader.addEventListener('error', () => reject(new Error(`${file.name} could not be read.`)));
    reader.readAsDataURL(file);
  });
  const url = reader.result as string;
  return { name: file.name, data: url.slice(url.indexOf(',') + 1) };
}
