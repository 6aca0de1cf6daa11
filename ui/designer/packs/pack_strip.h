#pragma once

#include "designer/packs/pack_editing.h"

#include <QWidget>

namespace linkleap {

/// A pack's title, its levels, and what can be done with it. It shows while the design is a pack.
class PackStrip : public QWidget {
    Q_OBJECT

public:
    struct Commands {
        /// Those that add levels, and those that arrange them.
        QList<QAction*> adding;
        QList<QAction*> arranging;
        /// Each has a button of its own.
        QList<QAction*> finishing;
    };

    PackStrip(DesignDocument& document, PackEditing& editing, const Commands& commands);
};

} // namespace linkleap
