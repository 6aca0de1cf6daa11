#include "designer/canvas/losing_marks.h"

#include "board/view/link_painter.h"
#include "shell/grid/route_painter.h"

#include <QEvent>
#include <QPainter>

namespace linkleap {

LosingMarks::LosingMarks(GridView& view) : QWidget(&view), view_(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(view.size());
    view.installEventFilter(this);
}

void LosingMarks::setLinks(const std::vector<Route>& links, const LinkPiece& piece) {
    if (!links.empty() || !links_.empty()) {
        links_ = links;
        piece_ = piece;
        update();
    }
}

bool LosingMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(view_.size());
    }
    return false;
}

void LosingMarks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Camera& camera = view_.camera();
    const QColor colour = view_.theme().danger;
    const double width = std::clamp(camera.cellSize() / 16, 1.5, 4.0);
    for (const Route& link : links_) {
        const QPolygonF line = lineOfLink(link, piece_, camera);
        const double inset = camera.cellSize() / 6;
        QRegion clearOfFaces(rect()); // or the line would strike out their words
        painter.setClipping(false);
        painter.setPen(QPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        for (const QPointF end : {line.first(), line.last()}) {
            const QRectF tile = camera.rectOf(camera.cellAt(end));
            painter.drawRoundedRect(tile.adjusted(1, 1, -1, -1), 2 * width, 2 * width);
            clearOfFaces -= tile.adjusted(inset, inset, -inset, -inset).toRect();
        }
        painter.setClipRegion(clearOfFaces);
        paintPolyline(painter, line, colour, width, Qt::DashLine);
    }
}

} // namespace linkleap
