export function Paragraphs({ title, texts }: { title?: string; texts: readonly string[] | undefined }) {
  if (!texts?.length) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </>
  );
}
