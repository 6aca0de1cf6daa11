#pragma once

#include "board/tiles/tile_body.h"
#include "shell/settings.h"

#include <QSvgRenderer>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace linkleap {

/// A kind of tile: its shape, its body and its pictures, in an order in which the first few are always unlike
/// each other. It draws a tile `tileUnits` high and `width` wide.
class TileSet {
public:
    struct Entry {
        QString id;
        QString title;
    };

    /// Our own, and then those of KDE's that are installed.
    static std::vector<Entry> available();
    /// The set that the GUI thread shares. One of KDE's that has gone gives the mahjong tiles, and any other
    /// unknown id the pictures.
    static TileSet& named(const QString& id);
    static TileSet& pictures() { return named(QStringLiteral("pictures")); }
    static TileSet& chosen() { return named(settings::tileSet.get()); }
    /// A new set of our own, for any thread. Mahjong stands in for KDE's, some of which draw in white.
    static std::unique_ptr<TileSet> forPaper(const QString& id);

    virtual ~TileSet() = default;
    Q_DISABLE_COPY_MOVE(TileSet)

    int size() const { return static_cast<int>(names_.size()); }
    /// In English, as a board file may use it for a label.
    std::string_view key(int picture) const { return names_[picture]; }
    /// Translated.
    QString name(int picture) const;
    /// Stands for the picture where a tile is too small to show it.
    QRgb colour(int picture);

    /// The width over the height that suits its tiles best.
    virtual double aspect() const = 0;
    virtual QRectF faceOf(double width) const = 0;
    virtual void paintBody(QPainter& painter, double width, TileState state) = 0;
    virtual void paintPicture(QPainter& painter, int picture, double width) = 0;
    /// Some of its pictures are the flowers and seasons of `flowerNumbers` and `seasonNumbers`.
    virtual bool hasFlowers() const { return false; }
    /// While its art is being read, a set draws a stand-in. `SettingsNotifier::changed` tells when that ends.
    virtual bool isLoading() const { return false; }

protected:
    /// A picture is the file in resources/tiles/`folder` that has its name, with hyphens for spaces.
    TileSet(QString folder, std::span<const char* const> names);
    /// The file is read when it is first drawn.
    void paintDrawing(QPainter& painter, int picture, const QRectF& area);

private:
    QString folder_;
    std::span<const char* const> names_;
    std::vector<std::unique_ptr<QSvgRenderer>> drawings_;
    std::vector<QRgb> colours_; // zero until worked out
};

} // namespace linkleap
