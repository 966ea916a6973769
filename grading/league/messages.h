#pragma once

#include "base/wording.h"

namespace kletka::msg {

inline constexpr Wording kLeagueNothingFound{
    "league-nothing-found",
    {"Здесь нет ни одного лабиринта.", "There is no maze here."},
    {"Лабиринты сдают файлами .txt или .fil.", "Mazes are handed in as .txt or .fil files."}};
inline constexpr Wording kLeagueSkipped{
    "league-skipped", {"Не лабиринт: задача, отчёт или таблица", "Not a maze: a task, a report or a table"}};

// Why a file has no place

inline constexpr Wording kLeagueDocument{"league-document",
                                         {"Это не лабиринт, а снимок, документ или архив не в формате zip.",
                                          "This is a picture, a document or an archive other than zip, not a maze."}};
inline constexpr Wording kLeagueProgram{"league-program",
                                        {"Это программа, а не лабиринт.", "This is a program, not a maze."}};
inline constexpr Wording kLeagueNoEntrance{
    "league-no-entrance",
    {"В этом треугольном лабиринте не указан вход.", "This triangular maze does not say where its entrance is."}};
inline constexpr Wording kLeagueTooLarge{
    "league-too-large",
    {"Лабиринт {width} × {height} слишком велик для конкурса: клеток должно быть не больше {limit}.",
     "A maze of {width} × {height} is too large for a contest, which allows {limit} cells."}};
inline constexpr Wording kLeagueAtLine{"league-at-line", {"Строка {line}: {what}", "Line {line}: {what}"}};
inline constexpr Wording kLeagueNoExit{"league-no-exit", {"До выхода не дойти.", "The exit cannot be reached."}};
inline constexpr Wording kLeagueStopped{
    "league-stopped", {"Подсчёт остановлен, жук ещё не вышел.", "Counting was stopped before the bug got out."}};
inline constexpr Wording kLeagueOutOfMoves{
    "league-out-of-moves", {"Ходы кончились, а жук ещё не вышел.", "The bug had not got out when the moves ran out."}};
inline constexpr Wording kLeagueNotBest{
    "league-not-best", {"В зачёт идёт другой лабиринт этого ученика.", "Another maze of this pupil's counts."}};

// The table

inline constexpr Wording kLeagueTitle{"league-title", {"Самый медленный лабиринт", "The slowest maze"}};
inline constexpr Wording kLeagueOfBlocks{
    "league-of-blocks", {"Лабиринты из блоков, {width} × {height}", "Mazes of blocks, {width} × {height}"}};
inline constexpr Wording kLeagueOfWalls{"league-of-walls",
                                        {"Поля с тонкими стенами, своим стартом или финишем, {width} × {height}",
                                         "Fields with thin walls, or their own start or finish, {width} × {height}"}};
inline constexpr Wording kLeagueOfTriangles{
    "league-of-triangles", {"Треугольные лабиринты, {width} × {height}", "Triangular mazes, {width} × {height}"}};
inline constexpr Wording kLeagueUnranked{"league-unranked", {"Без места", "Not ranked"}};
inline constexpr Wording kLeagueSameAs{"league-same-as", {"Такой же лабиринт: {names}.", "The same maze: {names}."}};
inline constexpr Wording kLeagueRule{
    "league-rule",
    {"Чем больше ходов делает жук, тем выше место. Сравниваются лабиринты одного вида и размера; размер указан без рамки.",
     "The more moves the bug makes, the higher the place. Mazes compete within one kind and size; sizes leave out the border."}};
inline constexpr Wording kLeagueRaiseLimit{
    "league-raise-limit",
    {"Не все лабиринты пройдены до конца. Чтобы досчитать, задайте --max-steps больше {moves}.",
     "Some mazes were not walked to the end. To count on, give a --max-steps above {moves}."}};

}  // namespace kletka::msg

// Column heads that the terminal, CSV and HTML share.
namespace kletka::league::label {

inline constexpr Phrase kPlace{"Место", "Place"};
inline constexpr Phrase kMoves{"Ходов", "Moves"};
inline constexpr Phrase kNote{"Примечание", "Note"};

}  // namespace kletka::league::label
