export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ width: 400 }}>{children}</body>
    </html>
  );
}
