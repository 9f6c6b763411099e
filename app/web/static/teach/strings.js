import { strings } from "../core/language.js";

export const s = strings({
  title: ["Teach your tiles", "让它认识你的牌"],
  why: [
    "Most sets are read with no lesson. For cards, jokers or unusual faces, one photo teaches Tilesight yours.",
    "大多数麻将牌不用教就能识别。如果是纸牌、百搭或特别的牌面，拍一张照片就能教会它。",
  ],
  newSet: ["Teach a new set", "教一副新牌"],
  inUse: ["In use", "使用中"],
  use: ["Read with this set", "用这副牌识别"],
  stopUsing: ["Stop reading with this set", "不再用这副牌识别"],
  addMore: ["Add more tiles", "再教几张"],
  forget: ["Forget this set", "删除这副牌"],
  forgetWarning: [(name) => `Everything taught for ${name} will be lost.`, (name) => `“${name}”教过的内容都会删除。`],

  whatToTeach: ["1. What to teach", "1. 选择要教的牌"],
  name: ["A name for this set", "给这副牌起个名字"],
  usualName: ["our tiles", "家里的牌"],
  whichRows: ["Which tiles does it have?", "这副牌里有哪些？"],
  m: ["Characters", "万"],
  p: ["Dots", "筒"],
  s: ["Bamboo", "条"],
  z: ["Winds and dragons", "字牌"],
  f: ["Flowers and seasons", "花牌"],
  j: ["A joker", "百搭"],
  ownRow: ["Or tap in a row of your own", "或者自己选一排牌"],
  takeBack: ["Take back", "退一张"],
  next: ["Next", "下一步"],

  layOut: ["2. Lay them out", "2. 照这样摆好"],
  howToLay: [
    "Lay one of each face up and upright, in these rows and this order, with a finger's gap between rows. Photograph them from above, with no other tiles in view.",
    "每种一张，正面朝上、方向摆正，按下面的行和顺序摆放，行与行之间留一指宽。从正上方拍，画面里不要有别的牌。",
  ],
  takePhoto: ["Take the photo", "拍照"],
  pickPhoto: ["Choose a photo", "从相册选"],
  learning: ["Learning the tiles…", "正在学习……"],

  notLearnt: ["Not learnt yet", "还没学会"],
  yourPhoto: ["Your photo, with the tiles that were found", "你的照片和找到的牌"],
  retake: ["Take it again", "重拍"],
  markCorners: ["Mark the corners", "标出四角"],
  sure: ["The order is right", "顺序没错"],
  markRow: [(row, rows) => `Mark row ${row} of ${rows}`, (row, rows) => `标出第 ${row} 排（共 ${rows} 排）`],
  howToMark: [
    "Drag the four rings to the outer corners of this row, so that each box holds one tile.",
    "把四个圆圈拖到这一排的四个外角，让每一格正好框住一张牌。",
  ],
  corners: [
    ["Top left", "Top right", "Bottom right", "Bottom left"].map(
      (corner) => `${corner} corner; move it with the arrow keys`,
    ),
    ["左上", "右上", "右下", "左下"].map((corner) => `${corner}角，用方向键移动`),
  ],
  learnRow: ["Learn this row", "学这一排"],

  learnt: ["3. Learnt", "3. 学会了"],
  nowUsed: [(name) => `This phone now reads photos with ${name}.`, (name) => `这部手机现在会用“${name}”来识别。`],
  notTaught: ["Not taught, and so read as in any set", "这些还没教，会按普通牌识别"],
  scoreHand: ["Score a hand", "算一手牌"],
});
