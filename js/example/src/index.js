// A whole game: ten levels that grow harder, with hints that always lead home.

import { plan, scrambleMany } from "taquin";

/** @import {DealtBoard, Plan} from "taquin" */

const [status, board, hintButton, nextButton] = ["status", "board", "hint", "next"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @param {DealtBoard[]} levels @param {number} index */
async function playLevel(levels, index) {
  const game = await plan(levels[index].board, { time: 0.05 });
  let made = 0;

  /** @param {number} [hinted] the tile to mark */
  function draw(hinted) {
    const solved = game.left === 0;
    status.textContent = solved
      ? `Solved in ${made} moves. The fewest is ${levels[index].shortest}.`
      : `Level ${index + 1}: ${made} moves made, ${game.left} to go`;
    hintButton.hidden = solved;
    nextButton.hidden = !solved || index + 1 === levels.length;
    board.replaceChildren(...tileButtons(game, hinted, push));
  }

  /** @param {number} tile */
  async function push(tile) {
    board.inert = true; // a second click would be on a board that is about to change
    await game.push(tile).finally(() => (board.inert = false));
    made++;
    draw();
  }

  hintButton.onclick = async () => draw((await game.hint()).tile);
  nextButton.onclick = () => playLevel(levels, index + 1);
  draw();
}

/** @param {Plan} game @param {number | undefined} hinted @param {(tile: number) => void} onPush */
function tileButtons({ tiles, left }, hinted, onPush) {
  return tiles.flatMap((line, row) =>
    line.map((tile, column) => {
      const neighbours = [line[column - 1], line[column + 1], tiles[row - 1]?.[column], tiles[row + 1]?.[column]];
      const button = document.createElement("button");
      button.textContent = tile === 0 ? "" : String(tile);
      button.disabled = left === 0 || !neighbours.includes(0);
      button.classList.toggle("hinted", tile === hinted);
      if (tile !== "=") button.onclick = () => onPush(tile); // "=" is a wall
      return button;
    }),
  );
}

scrambleMany(10, { size: "4x4", length: [6, 24], unique: true })
  .then((levels) => playLevel(levels, 0))
  .catch((error) => (status.textContent = error.message));
