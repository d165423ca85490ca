import{a as r}from"./chunk-BGVPOXCF.js";var o=new r;export{o as a};
