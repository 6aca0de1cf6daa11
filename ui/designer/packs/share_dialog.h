#pragma once

#include "design/design.h"

#include <QDialog>

namespace linkleap {

/// Shows what would be sent of a board or a pack, and the ways to send it.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// `warnings` are of what is wrong with it. Each of the `ways` gets a button, and the first is the
    /// default. The `otherWays` are in a menu.
    ShareDialog(const Design& design, const QStringList& warnings, const QList<QAction*>& ways,
                const QList<QAction*>& otherWays, QWidget* parent);
};

} // namespace linkleap
