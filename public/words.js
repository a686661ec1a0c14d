// Fetches a language's file, for the page and for the workers. The build deflates it, as hosts compress only the
// types that they know.
self.fetchWords = async (address) => {
  const response = await fetch(address);
  const inflated = new Response(response.body.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await inflated.arrayBuffer());
};
