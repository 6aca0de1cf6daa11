#include "board/tiles/scenery.h"

#include "shell/settings.h"

#include <QCoreApplication>
#include <QFile>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

const char* sceneryNameOf(int number) {
    return sceneryNames[static_cast<unsigned>(number) % sceneryNames.size()];
}

QImage drawScenery(int number, bool dark, QSize pixels) {
    QFile file(u":/scenery/%1.svg"_s.arg(QString::fromLatin1(sceneryNameOf(number)).toLower()));
    QString svg = file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()) : QString();
    if (dark) {
        // `fill="#fff" data-night-fill="#000"` becomes `fill="#000"`.
        svg.remove(QRegularExpression(u"\"[^\" ]*\" data-night-[a-z-]+="_s));
    }
    QSvgRenderer drawing(svg.toLatin1());
    QImage image(pixels.expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Qt::gray);
    QRectF area({}, drawing.viewBoxF().size().scaled(image.size(), Qt::KeepAspectRatioByExpanding));
    area.moveCenter(QRectF(image.rect()).center());
    QPainter painter(&image);
    drawing.render(&painter, area);
    painter.end();
    return image;
}

} // namespace

QString sceneryTitle(int number) {
    return QCoreApplication::translate("Scenery", sceneryNameOf(number));
}

QPixmap sceneryPicture(int number, bool dark, QSize pixels) {
    const QString key = u"scenery %1 %2 %3x%4"_s.arg(QLatin1StringView(sceneryNameOf(number)))
                            .arg(dark ? 1 : 0)
                            .arg(pixels.width())
                            .arg(pixels.height());
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(drawScenery(number, dark, pixels));
        QPixmapCache::insert(key, picture);
    }
    return picture;
}

const QPixmap* Backdrop::pictureFor(QWidget& widget, int ofGame) {
    const int chosen = settings::background.get();
    if (chosen == plainBackground) {
        return nullptr;
    }
    const int number = chosen == backgroundFollowsGame ? ofGame : chosen - firstSceneryBackground;
    const bool dark = Theme::of(widget.palette()).dark;
    // A little too large, so that dragging the window's edge seldom needs a new picture.
    constexpr int step = 64;
    const QSize pixels = QSize((widget.width() / step + 1) * step, (widget.height() / step + 1) * step) *
                         widget.devicePixelRatioF();
    if (const std::tuple wanted(number, dark, pixels); std::exchange(drawnFor_, wanted) == wanted) {
        return &picture_;
    }
    if (picture_.isNull()) { // the window is only now opening, and must not flash a bare table
        picture_ = QPixmap::fromImage(drawScenery(number, dark, pixels));
        painter_.emplace();
    } else {
        drawing_ = painter_->ask([=](const std::stop_token&) { return drawScenery(number, dark, pixels); },
                                 [this, &widget](QImage image) {
                                     picture_ = QPixmap::fromImage(std::move(image));
                                     widget.update();
                                 });
    }
    return &picture_;
}

} // namespace linkleap
