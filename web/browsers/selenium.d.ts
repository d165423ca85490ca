// Node.js imports these only by their files, and their types are published only by their folders.
declare module "selenium-webdriver/http/index.js" {
  export * from "selenium-webdriver/http";
}

declare module "selenium-webdriver/remote/index.js" {
  export * from "selenium-webdriver/remote";
}
