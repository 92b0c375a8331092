// Not a module, so that it runs before the first paint: this device's theme and text size.
{
  const root = document.documentElement;
  const night = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    const { theme = "auto" } = root.dataset;
    root.classList.toggle("dark", theme === "auto" ? night.matches : theme === "dark");
  };
  try {
    Object.assign(root.dataset, JSON.parse(localStorage.getItem("preferences") ?? "{}"));
  } catch {
    // A browser may forbid storage. The defaults then hold.
  }
  paint();
  night.addEventListener("change", paint);
  addEventListener("change", paint);
}
