#pragma once

#include "knight/scene.h"

#include <QCoreApplication>

namespace linkleap {

/// A scene that shows one thing that Knight mode can do.
struct SceneExample {
    Q_DECLARE_TR_FUNCTIONS(SceneExample)

public:
    enum class ShownIn : std::uint8_t { Route, Tour, NarrowCorridor, Measure };

    /// In groups, for a menu.
    static std::vector<std::vector<SceneExample>> all();

    Scene scene() const;

    QString title;
    /// The lines of its file, with a semicolon between two.
    const char* settings;
    ShownIn shownIn = ShownIn::Route;
    /// The position that it stands in, if any.
    const char* fen = "";
};

} // namespace linkleap
