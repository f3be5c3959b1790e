import { File, FileCode, FileImage, FileText } from "lucide-react";
import { languageOfPath } from "../../design";

export function iconOfFile(name: string) {
  if (/\.(png|jpe?g|gif|webp|svg|ico)$/i.test(name)) return FileImage;
  const language = languageOfPath(name);
  return language === "markdown" ? FileText : language === "text" ? File : FileCode;
}

export function FileIcon({ name }: { name: string }) {
  const Icon = iconOfFile(name);
  return <Icon size={15} />;
}
