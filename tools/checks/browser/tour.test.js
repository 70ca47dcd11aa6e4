// The main pages on a phone, in Russian. FERZ_SHOTS=FOLDER saves a picture of each.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device } from "../../../tests/browser/device.js";

/** Each is the way from the stop before, and then something that the page holds. */
const stops = [
  [[], "Вы уже играли в шахматы?"],
  [["Пропустить вопрос", "Новая партия"], "Начать партию"],
  [["Назад", "Партии"], "Здесь хранится каждая партия"],
  [["Файлы"], "Открыть файл"],
  [["Загрузить свои партии"], "Lichess"],
  [["Назад", "Уроки"], "Сегодня"],
  [["Ферзь"], "Ферзь — самая сильная фигура"],
  [["Назад", "Задачи"], "Вилк"],
  [["Назад", "Настройки"], "Оформление"],
  [["Светлое", "Игра", "Подсказка"], "Чем ходить?"],
];

test("The main pages open on a phone, and none offers what a browser cannot do", async (t) => {
  const tab = await (await Device.start(t)).open("?lang=ru");
  for (const [index, [way, words]] of stops.entries()) {
    await tab.pressAll(...way);
    await tab.sees(words);
    assert.doesNotMatch(await tab.text(), /Другие движки|Syzygy|перетащить в окно/);
    await tab.shoot(`tour ${index} ${way.at(-1) ?? ""}`);
  }
});
