import type { ModelId } from '@/lib/model/config';
import { GPT2_INVENTORY } from '@/lib/model/weights/gpt2/inventory';
import type { Inventory } from '@/lib/model/weights/inventory';
import { SMOLLM2_INVENTORY } from '@/lib/model/weights/smollm2/inventory';

export const INVENTORIES: Record<ModelId, Inventory> = { gpt2: GPT2_INVENTORY, smollm2: SMOLLM2_INVENTORY };
