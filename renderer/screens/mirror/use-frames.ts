import { replaceEqualDeep } from '@tanstack/react-query';
import { type RefObject, useEffect, useState } from 'react';
import type { Size } from '../../../main/domain/geometry.ts';
import { client } from '../../lib/api.ts';

/**
 * Draws the device's frames, and gives the size of its screen, which is unknown until its first frame.
 * With no device, the last frame stays. The next frame is asked for only once one is drawn.
 */
export function useFrames(canvas: RefObject<HTMLCanvasElement | null>, deviceId: string | undefined): Size | undefined {
  const [drawn, setDrawn] = useState<{ size?: Size; deviceId?: string }>({});
  if (deviceId !== drawn.deviceId) setDrawn({ deviceId, size: deviceId === undefined ? drawn.size : undefined });
  useEffect(() => {
    let isWanted = deviceId !== undefined;
    async function follow(after: number): Promise<void> {
      while (isWanted) {
        const frame = await client.mirror.frame.query({ after });
        if (!frame || !isWanted) continue;
        after = frame.number;
        const blob = new Blob([frame.data as Uint8Array<ArrayBuffer>], { type: `image/${frame.format}` });
        const bitmap = await createImageBitmap(blob).catch(() => undefined);
        if (!bitmap) continue;
        if (canvas.current?.width !== bitmap.width || canvas.current.height !== bitmap.height)
          Object.assign(canvas.current ?? {}, { width: bitmap.width, height: bitmap.height });
        canvas.current?.getContext('2d', { alpha: false })?.drawImage(bitmap, 0, 0);
        bitmap.close();
        setDrawn((old) => replaceEqualDeep(old, { deviceId, size: frame.size }));
      }
    }
    // A lost connection has a notice of its own.
    follow(0).catch(() => {});
    return () => void (isWanted = false);
  }, [canvas, deviceId]);
  return drawn.size;
}
