#pragma once

#include "base/wording.h"

namespace kletka::msg {

// Any field or maze

inline constexpr Wording kFieldFileEmpty{
    "field-file-empty",
    {"В этом файле нет поля: он пуст или состоит из одних комментариев.",
     "There is no field in this file: it is empty or holds only comments."},
    {"Нарисуйте поле в КуМире и сохраните его заново.", "Draw the field in Kumir and save it again."}};

inline constexpr Wording kFieldFormatUnknown{
    "field-format-unknown",
    {"Это не похоже ни на поле, ни на лабиринт: файл начинается с «{found}».",
     "This looks like neither a field nor a maze: the file starts with '{found}'."},
    {"Поле .fil начинается с ширины и высоты, лабиринт — с размеров или с ряда знаков @ или #. Не перепутаны ли файлы?",
     "A .fil field starts with its width and height, a maze with its size or a row of @ or #. Is this the right file?"}};

inline constexpr Wording kFieldSizeNotPositive{
    "field-size-not-positive",
    {"Не бывает поля шириной {columns} и высотой {rows}.", "A field cannot be {columns} wide and {rows} high."},
    {"Оба размера должны быть не меньше 1.", "Both must be at least 1."}};

inline constexpr Wording kFieldTooLarge{
    "field-too-large",
    {"Поле слишком велико: в файле может быть не больше {limit} строк и {limit} столбцов.",
     "The field is too large: a file may have at most {limit} rows and {limit} columns."},
    {"Возьмите поле поменьше.", "Use a smaller field."}};

// .fil

inline constexpr Wording kFilEndsEarly{
    "fil-ends-early",
    {"Файл поля оборвался: после размеров не сказано, где стоит Робот.",
     "The field file ends early: after the size it does not say where the Robot stands."},
    {"Добавьте строку с его координатами x и y, например «0 0».", "Add a line with its x and y, such as '0 0'."}};

inline constexpr Wording kFilBadSize{"fil-bad-size",
                                     {"Здесь должны быть ширина и высота поля, а написано «{found}».",
                                      "The field's width and height belong here, but the line says '{found}'."},
                                     {"Нужны два целых числа через пробел, например «7 5».",
                                      "Write two whole numbers with a space between them, such as '7 5'."}};

inline constexpr Wording kFilBadRobot{"fil-bad-robot",
                                      {"Здесь должны быть координаты Робота, а написано «{found}».",
                                       "The Robot's position belongs here, but the line says '{found}'."},
                                      {"Нужны два целых числа, x и y, через пробел, например «0 0».",
                                       "Write two whole numbers, x and y, with a space between them, such as '0 0'."}};

inline constexpr Wording kFilRobotOutside{
    "fil-robot-outside",
    {"Робот стоит за краем поля: x = {x}, y = {y}.", "The Robot stands outside the field: x = {x}, y = {y}."},
    {"Клетки считаются с нуля: x от 0 до {right}, y от 0 до {bottom}.",
     "Cells count from zero: x from 0 to {right}, y from 0 to {bottom}."}};

inline constexpr Wording kFilCellOutside{
    "fil-cell-outside",
    {"Клетка x = {x}, y = {y} лежит за краем поля.", "The cell x = {x}, y = {y} lies outside the field."},
    {"Клетки считаются с нуля: x от 0 до {right}, y от 0 до {bottom}.",
     "Cells count from zero: x from 0 to {right}, y from 0 to {bottom}."}};

inline constexpr Wording kFilBadCoordinate{"fil-bad-coordinate",
                                           {"Координата клетки должна быть целым числом, а написано «{found}».",
                                            "A cell's coordinate must be a whole number, but the line says '{found}'."},
                                           {"Строка клетки начинается с x и y, а комментарий — со знака «;».",
                                            "A cell's line starts with x and y, and a comment with ';'."}};

inline constexpr Wording kFilTooFewColumns{
    "fil-too-few-columns",
    {"В описании клетки {count} {count|значение|значения|значений}, а нужно хотя бы 6.",
     "This cell's line has {count} {count|value|values}, but needs at least 6."},
    {"По порядку: x, y, стены, закраска, радиация, температура. Например: «2 1 8 0 0 0».",
     "In order: x, y, walls, paint, radiation, temperature. For example: '2 1 8 0 0 0'."}};

inline constexpr Wording kFilTooManyColumns{
    "fil-too-many-columns",
    {"В описании клетки больше 9 значений.", "This cell's line has more than 9 values."},
    {"Каждой клетке нужна своя строка. Не слиплись ли две?",
     "Each cell needs a line of its own. Have two run together?"}};

inline constexpr Wording kFilBadLetter{"fil-bad-letter",
                                       {"Буква клетки — это ровно один знак, а написано «{found}».",
                                        "A cell's letter is exactly one character, but the line says '{found}'."},
                                       {"Если буквы нет, поставьте $.", "Write $ for no letter."}};

inline constexpr Wording kFilRadiationTooLow{"fil-radiation-too-low",
                                             {"Радиация не бывает отрицательной, а написано {found}.",
                                              "Radiation cannot be negative, but the line says {found}."},
                                             {"Радиация — пятое значение в строке, температура — шестое.",
                                              "Radiation is the fifth value on the line, and temperature the sixth."}};

inline constexpr Wording kFilTemperatureTooLow{
    "fil-temperature-too-low",
    {"Температура не бывает ниже −273, а написано {found}.",
     "A temperature cannot be below -273, but the line says {found}."},
    {"Температура — шестое значение в строке.", "Temperature is the sixth value on the line."}};

// The bug's mazes

inline constexpr Wording kMazeRowTooShort{
    "maze-row-too-short",
    {"В этой строке лабиринта {count} {count|знак|знака|знаков}, а нужно {columns}.",
     "This row of the maze has {count} {count|character|characters}, but needs {columns}."},
    {"Возможно, при копировании с веб-страницы несколько пробелов подряд слились в один. Скачайте сам файл или обозначьте свободные клетки точками. Справа строку замыкает стена.",
     "Copying from a web page may have collapsed runs of spaces. Download the file itself, or write free cells as dots. Each row ends with a wall."}};

inline constexpr Wording kMazeRowTooLong{
    "maze-row-too-long",
    {"В этой строке лабиринта {count} {count|знак|знака|знаков}, а нужно только {columns}.",
     "This row of the maze has {count} {count|character|characters}, but needs only {columns}."},
    {"Все строки должны быть одной длины.", "All rows must be equally long."}};

inline constexpr Wording kMazeRowCount{
    "maze-row-count",
    {"В лабиринте {count} {count|строка|строки|строк}, а в начале файла обещано {rows}.",
     "The maze has {count} {count|row|rows}, but the head of the file promises {rows}."},
    {"Верхняя и нижняя стены тоже считаются. Строку с размерами можно просто убрать.",
     "The top and bottom walls count too. The line with the size can simply be left out."}};

inline constexpr Wording kMazeSizeSwapped{
    "maze-size-swapped",
    {"Размеры лабиринта записаны в обратном порядке.", "The maze's size is written the wrong way round."},
    {"Сначала идёт число строк, потом число столбцов: «{rows} {columns}».",
     "Rows come first, then columns: '{rows} {columns}'."}};

inline constexpr Wording kMazeTooSmall{
    "maze-too-small",
    {"В этом лабиринте нет ничего, кроме внешней стены.", "This maze has nothing inside its border."},
    {"Вместе со стеной нужно хотя бы 3 строки и 3 столбца.",
     "With the border, it needs at least 3 rows and 3 columns."}};

inline constexpr Wording kMazeBorderHole{
    "maze-border-hole",
    {"Во внешней стене лабиринта дыра, в столбце {column}.", "The maze's border has a hole, in column {column}."},
    {"Лабиринт жука со всех сторон окружён знаками @ или #. Выход — это правая нижняя клетка внутри.",
     "A bug's maze has @ or # all round. Its exit is the bottom right cell inside."}};

inline constexpr Wording kMazeStartWalled{
    "maze-start-walled",
    {"На месте старта стоит стена.", "There is a wall on the start."},
    {"Левая верхняя клетка внутри лабиринта должна быть свободна.", "The top left cell inside the maze must be free."}};

inline constexpr Wording kMazeExitWalled{"maze-exit-walled",
                                         {"На месте выхода стоит стена.", "There is a wall on the exit."},
                                         {"Правая нижняя клетка внутри лабиринта должна быть свободна.",
                                          "The bottom right cell inside the maze must be free."}};

// Triangular mazes

inline constexpr Wording kMazeNotANumber{"maze-not-a-number",
                                         {"В треугольном лабиринте бывают только целые числа, а здесь «{found}».",
                                          "A triangular maze holds only whole numbers, but here is '{found}'."},
                                         {"Разделяйте числа пробелами.", "Put spaces between the numbers."}};

inline constexpr Wording kMazeNumberCount{
    "maze-number-count",
    {"Для треугольного лабиринта {rows} на {columns} нужно чисел: {cells}, а в файле их {count}.",
     "A triangular maze of {rows} by {columns} needs {cells} {cells|number|numbers}, but the file has {count}."},
    {"После размеров идёт по одному числу на клетку. Перед ними могут стоять ещё три: строка, столбец и сторона входа.",
     "After the size comes one number for each cell. Three more may stand before them: the row, column and edge of the entrance."}};

inline constexpr Wording kMazeBadCellNumber{
    "maze-bad-cell-number",
    {"Клетка описывается числом от 0 до 7, а здесь {found}.", "A cell's number is from 0 to 7, but here is {found}."},
    {"Это сумма чисел 1, 2 и 4: по одному на каждую стену треугольника.",
     "It is a sum of 1, 2 and 4: one for each wall of the triangle."}};

inline constexpr Wording kMazeNeighboursDisagree{
    "maze-neighbours-disagree",
    {"Соседние клетки не согласованы: у клетки {row},{column} между ними есть стена, а у клетки {row2},{column2} её нет.",
     "Two neighbours disagree: cell {row},{column} has a wall between them, and cell {row2},{column2} has none."},
    {"Общая стена должна входить в числа обеих клеток. Клетки названы как «строка,столбец», счёт с 1.",
     "A shared wall must be in the numbers of both cells. Cells are named as 'row,column', from 1."}};

inline constexpr Wording kMazeBadEdge{
    "maze-bad-edge",
    {"У треугольника нет стороны с номером {edge}.", "A triangle has no edge number {edge}."},
    {"Стороны нумеруются по часовой стрелке: 0, 1 и 2.", "Edges are numbered clockwise: 0, 1 and 2."}};

inline constexpr Wording kMazeEntranceWalled{
    "maze-entrance-walled",
    {"В клетку {row},{column} нельзя войти через эту сторону: там стена.",
     "Cell {row},{column} cannot be entered through that edge: it is a wall."},
    {"У треугольника остриём вниз сторона 0 сверху, 1 справа, 2 слева; остриём вверх — 0 справа, 1 снизу, 2 слева.",
     "Pointing down, edge 0 is the top, 1 the right, 2 the left; pointing up, 0 is the right, 1 the bottom, 2 the left."}};

inline constexpr Wording kMazeEntranceInside{
    "maze-entrance-inside",
    {"Эта сторона клетки {row},{column} лежит внутри лабиринта, а войти можно только снаружи.",
     "That edge of cell {row},{column} lies inside the maze, but the way in must come from outside."},
    {"Выберите клетку с краю и её открытую внешнюю сторону.", "Choose a cell on the rim and its open outer edge."}};

// The starting cell

inline constexpr Wording kMazeStartMalformed{
    "maze-start-malformed",
    {"Не удалось понять, с какой клетки начать: «{found}».", "It is not clear which cell to start from: '{found}'."},
    {"Напишите строку и столбец через запятую, считая с 1, например --from 6,1.",
     "Write the row and the column with a comma between them, counting from 1, such as --from 6,1."}};

inline constexpr Wording kMazeStartOutside{
    "maze-start-outside",
    {"Клетки {row},{column} здесь нет.", "There is no cell {row},{column} here."},
    {"Строки идут от 1 до {rows}, столбцы — от 1 до {columns}.",
     "Rows go from 1 to {rows}, and columns from 1 to {columns}."}};

inline constexpr Wording kMazeStartInWall{
    "maze-start-in-wall",
    {"Клетка {row},{column} занята стеной.", "Cell {row},{column} is a wall."},
    {"Выберите свободную клетку. Внешняя стена при счёте строк и столбцов не учитывается.",
     "Choose a free cell. The border does not count as a row or a column."}};

inline constexpr Wording kMazeNoEntranceThere{
    "maze-no-entrance-there",
    {"В клетку {row},{column} нельзя войти снаружи: у неё нет открытой внешней стороны.",
     "Cell {row},{column} cannot be entered from outside: it has no open outer side."}};

inline constexpr Wording kMazeNeedsStart{
    "maze-needs-start",
    {"В файле этого лабиринта не сказано, где вход: укажите его как --from СТРОКА,СТОЛБЕЦ.",
     "This maze's file does not say where to enter: give the cell as --from ROW,COLUMN."}};

inline constexpr Wording kMazeOpenings{"maze-openings",
                                       {"Войти можно в эти клетки: {list}.", "These cells can be entered: {list}."}};

inline constexpr Wording kMazeHasNoOpenings{
    "maze-has-no-openings",
    {"Во внешней стене лабиринта нет ни одного прохода.", "The maze's outer wall has no opening at all."},
    {"Уберите стену там, где должен быть вход.", "Remove the wall where the entrance should be."}};

// Saving

inline constexpr Wording kFormatNeedsSquares{
    "format-needs-squares",
    {"Треугольное поле нельзя сохранить как .fil: в КуМире клетки только квадратные.",
     "A triangular field cannot be saved as .fil: Kumir has only square cells."},
    {"Сохраните его как треугольный лабиринт или как картинку.", "Save it as a triangular maze or as a picture."}};

inline constexpr Wording kFormatNeedsRoom{"format-needs-room",
                                          {"Лабиринтом жука может стать только ограниченное поле из квадратных клеток.",
                                           "Only a bounded field of square cells can become a bug's maze."},
                                          {"Выберите другой формат.", "Choose another format."}};

inline constexpr Wording kFormatNeedsBlocks{
    "format-needs-blocks",
    {"В лабиринте жука стены занимают целые клетки, а у клетки {row},{column} есть тонкая стена.",
     "In a bug's maze walls fill whole cells, but cell {row},{column} has a thin wall."},
    {"Уберите её или сохраните поле как .fil.", "Remove it, or save the field as .fil."}};

inline constexpr Wording kFormatNeedsTriangles{
    "format-needs-triangles",
    {"В этом формате хранятся только треугольные лабиринты, а клетки этого поля квадратные.",
     "This format holds only triangular mazes, and this field's cells are square."},
    {"Сохраните поле как .fil.", "Save the field as .fil."}};

}  // namespace kletka::msg
