// The way into the guided game, and what this browser remembers of it.

/** @import {Summary} from "../types.js" */
import { request } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt } from "../notices.js";
import { allKeys, enter } from "../online/keyring.js";
import { recall, remember } from "../settings.js";

/** @returns {Record<string, "begun" | "left">} by table */
export function lessons() {
  return recall("lessons", {});
}

/**
 * @param {string} table
 * @param {"begun" | "left"} stage
 */
export function noteLesson(table, stage) {
  if (lessons()[table] !== stage) remember("lessons", { ...lessons(), [table]: stage });
}

/** @param {Summary[]} games */
export function lessonButton(games) {
  const begun = games.find(({ table, over }) => !over && lessons()[table] === "begun");
  const newcomer = !games.length && !allKeys().length && !Object.keys(lessons()).length;
  const start = async () => {
    const made = await request("POST", "/lesson", { body: {} });
    noteLesson(made.table, "begun");
    enter(made);
  };
  const label = [
    h("b", {}, t("lesson.title")),
    h("small", {}, t(begun ? "lesson.begun" : "lesson.about")),
  ];
  const open = () => (begun ? location.assign(`/t/${begun.table}`) : attempt(start));
  return button(label, open, { key: "lesson", is: { door: true, inviting: newcomer } });
}
