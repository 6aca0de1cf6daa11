#pragma once

#include "shell/settings.h"

#include <QSvgRenderer>

#include <memory>
#include <span>

namespace linkleap {

/// The pictures of resources/tiles, in an order in which the first few are always unlike each other.
class TileSet {
public:
    /// Each picture is read when it is first drawn.
    explicit TileSet(const QString& id);
    /// The set that the GUI thread shares. An unknown id gives the pictures.
    static TileSet& named(const QString& id);
    static TileSet& pictures() { return named(QStringLiteral("pictures")); }
    static TileSet& chosen() { return named(settings::tileSet.get()); }

    int size() const { return static_cast<int>(names_.size()); }
    /// In English, as a board file may use it for a label.
    std::string_view key(int picture) const { return names_[picture]; }
    /// Translated.
    QString name(int picture) const;
    void paint(QPainter& painter, int picture, const QRectF& area);
    /// Stands for the picture where a tile is too small to show it.
    QRgb colour(int picture);

private:
    QString folder_;
    std::span<const char* const> names_;
    std::vector<std::unique_ptr<QSvgRenderer>> drawings_;
    std::vector<QRgb> colours_; // zero until worked out
};

} // namespace linkleap
