#include "designer/packs/level_list.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace linkleap {

LevelList::LevelList(DesignDocument& document, LevelModel& levels) {
    QListView::setModel(&levels);
    setAccessibleName(tr("Levels, in order of play"));
    setToolTip(tr("Drag a level to move it."));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setIconSize(LevelModel::pictureSize);
    setSpacing(2);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFixedHeight(LevelModel::pictureSize.height() + 14 + horizontalScrollBar()->sizeHint().height());
    const auto follow = [this, &document, &levels] {
        setCurrentIndex(levels.index(document.design().current));
    };
    connect(&document, &DesignDocument::changed, this, follow);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [&document](const QModelIndex& chosen) {
                if (chosen.isValid() && chosen.row() < document.design().levelCount()) {
                    document.turnToLevel(chosen.row());
                }
            });
    follow();
}

// Delete is otherwise the canvas's.
bool LevelList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete)) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void LevelList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        emit removalWanted();
    } else {
        QListView::keyPressEvent(event);
    }
}

void LevelList::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::LeftButton || !currentIndex().isValid()) {
        return;
    }
    const QRect first = visualRect(model()->index(0, 0));
    const int place = std::clamp((event->pos().x() - first.left()) / (first.width() + 2 * spacing()), 0,
                                 model()->rowCount() - 1);
    target_ = place == currentIndex().row() ? std::nullopt : std::optional(place);
    scrollTo(model()->index(place, 0));
    viewport()->update();
}

void LevelList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    if (const std::optional<int> place = std::exchange(target_, std::nullopt)) {
        viewport()->update();
        emit moveWanted(*place);
    }
}

void LevelList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (target_) {
        const QRect level = visualRect(model()->index(*target_, 0));
        const int x = *target_ > currentIndex().row() ? level.right() : level.left() - 3;
        QPainter(viewport()).fillRect(x, level.top(), 4, level.height(), palette().link());
    }
}

} // namespace linkleap
