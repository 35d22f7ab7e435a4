import { testReferenceCases } from "./reference.js";

testReferenceCases("reference/textbook.json");
