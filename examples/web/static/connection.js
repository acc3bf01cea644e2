// Where the tables are. The static build rewrites this line, to lead to to_worker.js.
export * from "./to_server.js";
