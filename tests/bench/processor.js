/** The processor time that the pages and their workers have used. Other programs do not add to it. */
export async function processorMs(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter((process) => process.type === "renderer");
  return renderers.reduce((sum, process) => sum + 1000 * process.cpuTime, 0);
}
