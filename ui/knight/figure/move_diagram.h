#pragma once

#include "knight/figure/figure.h"
#include "knight/scene.h"

#include <QCoreApplication>
#include <QFont>

namespace linkleap {

/// A figure of how a piece moves and captures, with no board, as a page of rules has it.
class MoveDiagram {
    Q_DECLARE_TR_FUNCTIONS(MoveDiagram)

public:
    struct Parts {
        /// The piece's name above, and below what the marks mean.
        bool words = true;
        bool isBlackAndWhite = false;
    };

    static SceneFigure compose(const Scene& scene, const QFont& font, Parts parts);
};

} // namespace linkleap
