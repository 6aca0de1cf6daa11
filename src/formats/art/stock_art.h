#pragma once

#include <QtGlobal>

#include <array>

// The names of the art in resources, which the window and the web page share.
namespace linkleap {

/// Boards number their faces in this order.
inline constexpr std::array pictureNames{
    QT_TRANSLATE_NOOP("TileSet", "cherry"),     QT_TRANSLATE_NOOP("TileSet", "whale"),
    QT_TRANSLATE_NOOP("TileSet", "star"),       QT_TRANSLATE_NOOP("TileSet", "tree"),
    QT_TRANSLATE_NOOP("TileSet", "cat"),        QT_TRANSLATE_NOOP("TileSet", "grapes"),
    QT_TRANSLATE_NOOP("TileSet", "fox"),        QT_TRANSLATE_NOOP("TileSet", "teapot"),
    QT_TRANSLATE_NOOP("TileSet", "tulip"),      QT_TRANSLATE_NOOP("TileSet", "anchor"),
    QT_TRANSLATE_NOOP("TileSet", "banana"),     QT_TRANSLATE_NOOP("TileSet", "butterfly"),
    QT_TRANSLATE_NOOP("TileSet", "frog"),       QT_TRANSLATE_NOOP("TileSet", "mushroom"),
    QT_TRANSLATE_NOOP("TileSet", "moon"),       QT_TRANSLATE_NOOP("TileSet", "carrot"),
    QT_TRANSLATE_NOOP("TileSet", "penguin"),    QT_TRANSLATE_NOOP("TileSet", "gem"),
    QT_TRANSLATE_NOOP("TileSet", "heart"),      QT_TRANSLATE_NOOP("TileSet", "cactus"),
    QT_TRANSLATE_NOOP("TileSet", "sailboat"),   QT_TRANSLATE_NOOP("TileSet", "owl"),
    QT_TRANSLATE_NOOP("TileSet", "snowflake"),  QT_TRANSLATE_NOOP("TileSet", "umbrella"),
    QT_TRANSLATE_NOOP("TileSet", "watermelon"), QT_TRANSLATE_NOOP("TileSet", "key"),
    QT_TRANSLATE_NOOP("TileSet", "octopus"),    QT_TRANSLATE_NOOP("TileSet", "turtle"),
    QT_TRANSLATE_NOOP("TileSet", "rocket"),     QT_TRANSLATE_NOOP("TileSet", "note"),
    QT_TRANSLATE_NOOP("TileSet", "cupcake"),    QT_TRANSLATE_NOOP("TileSet", "dinosaur"),
    QT_TRANSLATE_NOOP("TileSet", "bee"),        QT_TRANSLATE_NOOP("TileSet", "cloud"),
    QT_TRANSLATE_NOOP("TileSet", "aubergine"),  QT_TRANSLATE_NOOP("TileSet", "rainbow"),
    QT_TRANSLATE_NOOP("TileSet", "clover"),     QT_TRANSLATE_NOOP("TileSet", "crab"),
    QT_TRANSLATE_NOOP("TileSet", "robot"),      QT_TRANSLATE_NOOP("TileSet", "flamingo"),
    QT_TRANSLATE_NOOP("TileSet", "pear"),       QT_TRANSLATE_NOOP("TileSet", "planet"),
    QT_TRANSLATE_NOOP("TileSet", "fish"),       QT_TRANSLATE_NOOP("TileSet", "house"),
    QT_TRANSLATE_NOOP("TileSet", "bird"),       QT_TRANSLATE_NOOP("TileSet", "sun"),
    QT_TRANSLATE_NOOP("TileSet", "kite"),       QT_TRANSLATE_NOOP("TileSet", "acorn"),
};

/// In the order of the campaign's chapters. A file has its scenery's name, in lower case.
inline constexpr std::array sceneryNames{
    QT_TRANSLATE_NOOP("Scenery", "Meadow"),   QT_TRANSLATE_NOOP("Scenery", "Blossom"),
    QT_TRANSLATE_NOOP("Scenery", "Dunes"),    QT_TRANSLATE_NOOP("Scenery", "Tide"),
    QT_TRANSLATE_NOOP("Scenery", "Lanterns"), QT_TRANSLATE_NOOP("Scenery", "Summit"),
    QT_TRANSLATE_NOOP("Scenery", "Bamboo"),   QT_TRANSLATE_NOOP("Scenery", "River"),
    QT_TRANSLATE_NOOP("Scenery", "Aurora"),   QT_TRANSLATE_NOOP("Scenery", "Glacier"),
    QT_TRANSLATE_NOOP("Scenery", "Palace")};

} // namespace linkleap
