import { testReferenceCases } from "./reference.js";

testReferenceCases("reference/core.json");
testReferenceCases("reference/episodes.json");
